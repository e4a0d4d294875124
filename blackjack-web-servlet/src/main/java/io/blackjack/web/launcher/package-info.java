/** Holds the command {@code blackjack web}, which mounts the servlet on embedded Jetty as any other program would. */
@NullMarked
package io.blackjack.web.launcher;

import org.jspecify.annotations.NullMarked;
