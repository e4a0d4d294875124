<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.blackjack</groupId>
    <artifactId>blackjack-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>blackjack-cli</artifactId>
  <name>Blackjack console</name>
  <description>Blackjack, its odds and two smaller card-table programs in a terminal.</description>

  <dependencies>
    <dependency>
      <groupId>io.blackjack</groupId>
      <artifactId>blackjack-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
