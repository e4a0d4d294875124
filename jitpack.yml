# JitPack starts with Java 8 and a Maven that is too old for the plugins.
jdk:
  - openjdk17
before_install:
  - sdk install maven 3.9.9
  - sdk use maven 3.9.9
install:
  - mvn -B -Dquick install
