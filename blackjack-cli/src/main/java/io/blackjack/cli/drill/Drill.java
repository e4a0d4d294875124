package io.blackjack.cli.drill;

import io.blackjack.Messages;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.cli.io.TypedText;
import java.util.List;
import java.util.Optional;

/** Runs a drill: it asks a {@link DrillTopic}'s questions, and ends with the score and what to study. */
final class Drill implements Dialogue {
    private final Terminal terminal;
    private final DrillTopic topic;
    private final int questions;
    private int answered;
    private int right;
    private int rightWithHelp;
    private boolean hasHadHelp;

    Drill(Terminal terminal, DrillTopic topic, int questions) {
        this.terminal = terminal;
        this.topic = topic;
        this.questions = questions;
    }

    void run() {
        terminal.println(topic.introduction());
        terminal.println(Phrases.count(questions, "question") + ". Type quit (q) to stop early.");
        showNext();
        terminal.converse(this);
        terminal.println("");
        if (answered == 0) {
            terminal.println("No question was answered.");
        } else {
            terminal.println(terminal.style().bold("Score: " + Phrases.score(right, answered, Messages.english()) + ".")
                    + (rightWithHelp == 0 ? "" : " Right with help: " + rightWithHelp + "."));
            terminal.println(topic.studyAdvice());
        }
    }

    @Override
    public Optional<String> question() {
        return Optional.of(topic.question());
    }

    @Override
    public List<String> completions() {
        return topic.completions();
    }

    @Override
    public boolean handle(String line) {
        if (TypedText.isQuit(line)) {
            return false;
        }
        if (line.isEmpty() || TypedText.isHelp(line)) {
            return true;
        }
        if (topic.lookUp(line)) {
            hasHadHelp = true;
            return true;
        }
        if (topic.checkAnswer(line)) {
            terminal.println(terminal.style().paint(Colour.GREEN, "Right."));
            right++;
            rightWithHelp += hasHadHelp ? 1 : 0;
        }
        answered++;
        hasHadHelp = false;
        if (answered < questions) {
            showNext();
        }
        return answered < questions;
    }

    private void showNext() {
        terminal.println(List.of("", terminal.style().bold("Question " + (answered + 1) + " of " + questions)));
        topic.showNext();
    }
}
