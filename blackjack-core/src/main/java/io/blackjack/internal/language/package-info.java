/**
 * The machinery behind {@link io.blackjack.Messages}: catalogues, their placeholders and plural forms, and the words
 * that players type. The bundled catalogues are resources of this package. Not exported.
 */
package io.blackjack.internal.language;
