/** Programs that use the library from outside. They run on the class path as well, where this file plays no part. */
module examples {
    requires io.blackjack;
    requires static tools.jackson.databind;
}
