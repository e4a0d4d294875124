/** {@link io.blackjack.web.BlackjackServlet}, with the JSON API, the store of tables and the pages behind it. */
@NullMarked
package io.blackjack.web;

import org.jspecify.annotations.NullMarked;
