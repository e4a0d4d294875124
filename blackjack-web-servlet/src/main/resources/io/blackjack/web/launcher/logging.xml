<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <!-- Jetty may quote an address, so whatever could be a table's key is cut short. -->
      <pattern>%date{ISO8601} %level %logger{0}: %replace(%message%n%exception){'([0-9a-f]{6})[0-9a-f]{26,}', '$1...'}%nopex</pattern>
    </encoder>
  </appender>
  <!-- The servlet reports each failure of the database, in one line. -->
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <!-- It logs stack traces for what the launcher says in one line. -->
  <logger name="org.sqlite" level="OFF"/>
  <logger name="io.blackjack" level="INFO"/>
  <root level="WARN">
    <appender-ref ref="errors"/>
  </root>
</configuration>
