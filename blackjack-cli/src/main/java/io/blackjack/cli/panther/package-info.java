/** Last Panther's score sheet at the console. */
@NullMarked
package io.blackjack.cli.panther;

import org.jspecify.annotations.NullMarked;
