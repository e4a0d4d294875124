<?xml version="1.0" encoding="UTF-8"?>
<!-- Read only with the verbose option. Standard output is for results. -->
<configuration>
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %level %msg%n</pattern>
    </encoder>
  </appender>
  <root level="debug">
    <appender-ref ref="errors"/>
  </root>
</configuration>
