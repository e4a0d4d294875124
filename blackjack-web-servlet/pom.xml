<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.blackjack</groupId>
    <artifactId>blackjack-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>blackjack-web-servlet</artifactId>
  <name>Blackjack servlet</name>
  <description>Blackjack in a browser, and a JSON API.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <pages.source>${project.basedir}/src/main/resources/io/blackjack/web/pages</pages.source>
    <pages.built>${project.build.outputDirectory}/io/blackjack/web/pages</pages.built>
    <browser.tests>false</browser.tests>
  </properties>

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
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>**/*.d.ts</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <targetFileName>core.js</targetFileName>
          <jsModuleType>ES2015</jsModuleType>
          <optimizationLevel>ADVANCED</optimizationLevel>
          <!-- Keeps Java's checks on indexes and nulls, so that the browser refuses what the JVM does. -->
          <strict>true</strict>
        </configuration>
        <executions>
          <execution>
            <id>concentration</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>io.blackjack.web.bridge.ConcentrationModule</mainClass>
              <targetDirectory>${pages.built}/concentration</targetDirectory>
            </configuration>
          </execution>
          <execution>
            <id>black7</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>io.blackjack.web.bridge.Black7Module</mainClass>
              <targetDirectory>${pages.built}/black7</targetDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <!-- Browsers update when the service worker's bytes change, so it carries a digest of the files it caches. -->
          <execution>
            <id>black7-release</id>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <fileset id="cached" dir="${pages.built}/black7" excludes="service-worker.js"/>
                <checksum algorithm="SHA-256" totalproperty="release" todir="${project.build.directory}/antrun/digests"
                          forceoverwrite="true">
                  <fileset refid="cached"/>
                </checksum>
                <pathconvert property="files" pathsep=" ">
                  <sort>
                    <fileset refid="cached"/>
                  </sort>
                  <flattenmapper/>
                </pathconvert>
                <copy todir="${pages.built}/black7" overwrite="true" encoding="UTF-8">
                  <fileset dir="${pages.source}/black7" includes="service-worker.js"/>
                  <filterset>
                    <filter token="release" value="${release}"/>
                    <filter token="files" value="${files}"/>
                  </filterset>
                </copy>
                <sync todir="${project.build.directory}/black7" overwrite="true">
                  <fileset dir="${pages.built}/black7"/>
                </sync>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>browser-tests-left-out</id>
            <phase>verify</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <skip>${browser.tests}</skip>
              <target>
                <echo level="info" message="The browser tests were left out. Run them with: mvn verify -Pbrowser"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <excludes>
            <!-- Only TeaVM reads these. -->
            <exclude>io/blackjack/web/bridge/**</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Playwright is a 200 MB download, so these tests run only with -Pbrowser or in CI. -->
    <profile>
      <id>browser</id>
      <activation>
        <property>
          <name>env.CI</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <browser.tests>true</browser.tests>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>1.64.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>build-helper-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>browser-tests</id>
                <goals>
                  <goal>add-test-source</goal>
                </goals>
                <configuration>
                  <sources>
                    <source>src/browser/java</source>
                  </sources>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
