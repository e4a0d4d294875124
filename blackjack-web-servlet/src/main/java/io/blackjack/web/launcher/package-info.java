/** {@code blackjack web}: the servlet on embedded Jetty, mounted as any other program would mount it. */
@NullMarked
package io.blackjack.web.launcher;

import org.jspecify.annotations.NullMarked;
