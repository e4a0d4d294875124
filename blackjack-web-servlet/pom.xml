<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.blackjack</groupId>
    <artifactId>blackjack-parent</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>blackjack-web-servlet</artifactId>
  <name>Blackjack servlet</name>
  <description>Blackjack in a browser, and a JSON API.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <pages.source>${project.basedir}/src/main/resources/io/blackjack/web/pages</pages.source>
    <pages.built>${project.build.outputDirectory}/io/blackjack/web/pages</pages.built>
    <browser.tests>false</browser.tests>
    <!-- PostgresIT and LauncherIT often wait for other processes, so they run side by side. -->
    <integration.forks>2</integration.forks>
    <!-- The tests are over too soon for the optimising compiler to pay for itself. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.blackjack</groupId>
      <artifactId>blackjack-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <!-- Optional, not provided: the executable jar holds these, and a program that mounts the servlet gets none. -->
    <dependency>
      <groupId>jakarta.servlet</groupId>
      <artifactId>jakarta.servlet-api</artifactId>
      <version>6.0.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty.ee10</groupId>
      <artifactId>jetty-ee10-servlet</artifactId>
      <version>12.1.16</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.55.0.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.zaxxer</groupId>
      <artifactId>HikariCP</artifactId>
      <version>7.1.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <optional>true</optional>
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
    <!-- The build copies its one file in among the table's scripts. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>preact</artifactId>
      <version>10.28.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.tomcat.embed</groupId>
      <artifactId>tomcat-embed-core</artifactId>
      <version>10.1.63</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.undertow</groupId>
      <artifactId>undertow-servlet</artifactId>
      <version>2.3.27.Final</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <version>42.7.15</version>
      <scope>test</scope>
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
          <execution>
            <id>preact</id>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <unzip src="${org.webjars.npm:preact:jar}" dest="${pages.built}/table">
                  <patternset includes="META-INF/resources/webjars/preact/*/dist/preact.module.js"/>
                  <mergemapper to="preact.js"/>
                </unzip>
                <unzip src="${org.webjars.npm:preact:jar}" dest="${pages.built}/table">
                  <patternset includes="META-INF/resources/webjars/preact/*/LICENSE"/>
                  <mergemapper to="preact-LICENSE"/>
                </unzip>
              </target>
            </configuration>
          </execution>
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
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>io.blackjack.web</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <finalName>blackjack-web</finalName>
              <shadedArtifactAttached>true</shadedArtifactAttached>
              <shadedClassifierName>all</shadedClassifierName>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>io.blackjack.web.launcher.Launcher</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Multi-Release>true</Multi-Release>
                    <!-- SQLite is native code, which newer JDKs otherwise warn of. -->
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <legacyMode>true</legacyMode>
          <excludePackageNames>io.blackjack.web.bridge:io.blackjack.web.launcher</excludePackageNames>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <forkCount>${integration.forks}</forkCount>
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
        <!-- A browser needs the cores to itself. -->
        <integration.forks>1</integration.forks>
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
        </plugins>
      </build>
    </profile>

    <!-- config/benchmark turns this on, and names the jar to take turns with as load.revision. -->
    <profile>
      <id>load</id>
      <properties>
        <load.seconds>60</load.seconds>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>build-helper-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>load</id>
                <goals>
                  <goal>add-test-source</goal>
                </goals>
                <configuration>
                  <sources>
                    <source>src/load/java</source>
                  </sources>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>load</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>--enable-native-access=ALL-UNNAMED</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>io.blackjack.web.launcher.LoadBenchmark</argument>
                    <argument>${load.seconds}</argument>
                    <argument>${load.revision}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
