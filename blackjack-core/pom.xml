<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.blackjack</groupId>
    <artifactId>blackjack-parent</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>blackjack-core</artifactId>
  <name>Blackjack core</name>
  <description>The rules of blackjack, exact odds and a simulator, with no dependencies.</description>

  <properties>
    <test.forks>2</test.forks>
    <!-- The statistics profile runs the tests with this tag. -->
    <excludedGroups>statistics</excludedGroups>
    <fuzz.skip>false</fuzz.skip>
    <fuzz.target>io.blackjack.ParsersTest</fuzz.target>
    <fuzz.seconds>510</fuzz.seconds>
    <fuzz.seeds>test-classes/fuzz test-classes/released/table-1 test-classes/released/table-2 test-classes/released/table-3</fuzz.seeds>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>79.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <createMissingPackageInfoClass>false</createMissingPackageInfoClass>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>${test.forks}</forkCount>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>no-dependencies</id>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <message>The core has no dependencies outside its tests.</message>
                  <excludes>
                    <exclude>*</exclude>
                  </excludes>
                  <includes>
                    <include>*:*:*:*:test</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <!-- docs/development.md has the command for each profile. -->
  <profiles>
    <profile>
      <id>release-checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>animal-sniffer-maven-plugin</artifactId>
            <version>1.28</version>
            <configuration>
              <signature>
                <groupId>com.toasttab.android</groupId>
                <artifactId>gummy-bears-api-26</artifactId>
                <version>0.12.0</version>
              </signature>
              <ignores>
                <!-- Android's build turns a record into a plain class. -->
                <ignore>java.lang.Record</ignore>
              </ignores>
            </configuration>
            <executions>
              <execution>
                <id>android</id>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>statistics</id>
      <properties>
        <groups>statistics</groups>
        <excludedGroups/>
        <!-- These tests are long enough to need the optimising compiler. -->
        <argLine>-XX:+UseSerialGC -Xmn128m</argLine>
      </properties>
    </profile>

    <!-- The properties alone, from a seed that FreshSeed draws and prints, unless -Dseed gives one. -->
    <profile>
      <id>fresh-seed</id>
      <properties>
        <seed>fresh</seed>
        <!-- Each fork would draw a seed of its own. -->
        <test.forks>1</test.forks>
        <argLine>-XX:+UseSerialGC -Xmn128m -Dproperties.seed=${seed}</argLine>
        <surefire.includeJUnit5Engines>jqwik</surefire.includeJUnit5Engines>
      </properties>
    </profile>

    <profile>
      <id>soak</id>
      <properties>
        <skipTests>true</skipTests>
        <soak.rounds>10000000</soak.rounds>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>-cp %classpath -XX:+UseParallelGC io.blackjack.table.Soak ${soak.rounds}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <configuration>
              <targetClasses>
                <targetClass>io.blackjack.Messages</targetClass>
                <targetClass>io.blackjack.scoring.*</targetClass>
                <targetClass>io.blackjack.rules.*</targetClass>
                <targetClass>io.blackjack.internal.*</targetClass>
                <targetClass>io.blackjack.engine.*</targetClass>
                <targetClass>io.blackjack.table.*</targetClass>
                <targetClass>io.blackjack.history.*</targetClass>
                <targetClass>io.blackjack.text.*</targetClass>
              </targetClasses>
              <targetTests>
                <targetTest>io.blackjack.scoring.*</targetTest>
                <targetTest>io.blackjack.rules.*</targetTest>
                <targetTest>io.blackjack.internal.*</targetTest>
                <targetTest>io.blackjack.engine.*</targetTest>
                <targetTest>io.blackjack.table.*</targetTest>
                <targetTest>io.blackjack.history.*</targetTest>
                <targetTest>io.blackjack.text.*</targetTest>
                <targetTest>io.blackjack.lastpanther.*</targetTest>
                <targetTest>io.blackjack.NamesTest</targetTest>
                <targetTest>io.blackjack.MessagesTest</targetTest>
                <targetTest>io.blackjack.BundledCataloguesTest</targetTest>
                <targetTest>io.blackjack.BlackjackExceptionTest</targetTest>
              </targetTests>
              <excludedTestClasses>
                <excludedTestClass>io.blackjack.table.LawsTest</excludedTestClass>
              </excludedTestClasses>
              <mutationThreshold>90</mutationThreshold>
              <outputFormats>HTML,CSV</outputFormats>
              <threads>2</threads>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
