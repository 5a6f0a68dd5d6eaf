<project xmlns="http://maven.apache.org/POM/4.0.0"><modelVersion>4.0.0</modelVersion>
<groupId>shadermotif</groupId><artifactId>server</artifactId><version>1</version><packaging>pom</packaging>
<dependencies>
<dependency><groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>5.26.30</version></dependency>
<dependency><groupId>org.neo4j.app</groupId><artifactId>neo4j-server</artifactId><version>5.26.30</version></dependency>
<dependency><groupId>org.neo4j.client</groupId><artifactId>neo4j-browser</artifactId><version>5.24.0</version></dependency>
<dependency><groupId>org.neo4j.gds</groupId><artifactId>proc</artifactId><version>2.13.9</version></dependency>
<dependency><groupId>org.neo4j.gds</groupId><artifactId>proc-sysinfo</artifactId><version>2.13.9</version></dependency>
<dependency><groupId>org.neo4j.gds</groupId><artifactId>opengds-extension</artifactId><version>2.13.9</version></dependency>
<dependency><groupId>org.neo4j.gds</groupId><artifactId>open-model-catalog</artifactId><version>2.13.9</version></dependency>
<dependency><groupId>org.neo4j.gds</groupId><artifactId>open-write-services</artifactId><version>2.13.9</version></dependency>
</dependencies></project>
