package io.blackjack.cli.drill;

import java.util.List;

/** What a {@link Drill} practises. A topic picks the questions, and prints its own cards and explanations. */
interface DrillTopic {
    /** Returns the lines to print before the first question. */
    List<String> introduction();

    /** Picks the next question and prints its cards. */
    void showNext();

    /** Returns the present question, which is asked again after a line that is no answer. */
    String question();

    /** Returns the answers that the Tab key offers. */
    default List<String> completions() {
        return List.of();
    }

    /** Prints the help that a line asks for with the present question, and says whether it asked for any. */
    default boolean lookUp(String line) {
        return false;
    }

    /**
     * Grades an answer to the present question, and explains a wrong one.
     *
     * @return whether the answer is right
     * @throws BlackjackException if the line is no answer at all
     */
    boolean checkAnswer(String line);

    /** Returns what the user should study. It is called at the end of a drill that had at least one answer. */
    List<String> studyAdvice();
}
