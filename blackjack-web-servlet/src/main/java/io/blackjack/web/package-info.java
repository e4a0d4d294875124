/**
 * Holds {@link io.blackjack.web.BlackjackServlet}, which is the only public class, and everything behind it.
 *
 * <p>The servlet hands each request to {@code Routes}. For a move, {@code BodyReader} receives the {@code JsonBody} and
 * {@code ApiRequests} turns it into the core's {@code Move}. {@code Tables} then loads the table from the {@code
 * TableStore}, asks whether the {@code Caller} may make the move, and stores the {@code Change} with its {@code
 * History} and {@code TableNotes}. {@code ApiResponses} makes the {@code Response}. A step that cannot go on throws a
 * {@code Refusal}. {@code HintQueue} limits the work on hints, and {@code StaticFiles} serves the pages.
 */
@NullMarked
package io.blackjack.web;

import org.jspecify.annotations.NullMarked;
