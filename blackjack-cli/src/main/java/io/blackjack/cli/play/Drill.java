package io.blackjack.cli.play;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.Words;
import java.util.List;
import java.util.Optional;

/** Asks a subject's questions, and ends with the score and what to study. */
final class Drill implements Dialogue {
    /** What is practised. It shows its own cards and explanations. */
    interface Subject {
        List<String> introduction();

        void showNext();

        String question();

        default List<String> completions() {
            return List.of();
        }

        /** Explains a miss, or throws a {@link BlackjackException} if the line is no answer. */
        boolean isRight(String line);

        /** Asked after at least one answer. */
        List<String> toStudy();
    }

    private final Terminal terminal;
    private final Subject subject;
    private final int questions;
    private int answered;
    private int right;

    Drill(Terminal terminal, Subject subject, int questions) {
        this.terminal = terminal;
        this.subject = subject;
        this.questions = questions;
    }

    void run() {
        terminal.say(subject.introduction());
        terminal.say(Words.count(questions, "question") + ". Type quit (q) to stop early.");
        showNext();
        terminal.converse(this);
        terminal.say("");
        if (answered == 0) {
            terminal.say("No question was answered.");
        } else {
            terminal.say(terminal.style().bold("Score: " + Words.score(right, answered) + "."));
            terminal.say(subject.toStudy());
        }
    }

    @Override
    public Optional<String> question() {
        return Optional.of(subject.question());
    }

    @Override
    public List<String> completions() {
        return subject.completions();
    }

    @Override
    public boolean answer(String line) {
        if (Words.isQuit(line)) {
            return false;
        }
        if (line.isEmpty() || Words.isHelp(line)) {
            return true;
        }
        if (subject.isRight(line)) {
            terminal.say(terminal.style().paint(Style.Colour.GREEN, "Right."));
            right++;
        }
        if (++answered < questions) {
            showNext();
        }
        return answered < questions;
    }

    private void showNext() {
        terminal.say(List.of("", terminal.style().bold("Question " + (answered + 1) + " of " + questions)));
        subject.showNext();
    }
}
