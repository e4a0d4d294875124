/**
 * The commands that print an answer and end: {@code rules}, {@code advise}, {@code chart}, {@code edge}, {@code
 * counts}, {@code indices}, {@code simulate} and {@code stats}.
 */
@NullMarked
package io.blackjack.cli.study;

import org.jspecify.annotations.NullMarked;
