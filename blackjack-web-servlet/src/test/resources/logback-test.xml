<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- No appender: tests cause failures on purpose, and those that care about the log attach their own. -->
  <logger name="io.blackjack" level="INFO"/>
  <root level="WARN"/>
</configuration>
