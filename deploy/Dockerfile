# Untested: no Docker engine has built this file. From the top of the checkout:
#   docker build -f deploy/Dockerfile -t weir .
FROM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN mvn -B -q -Dquick -Dmaven.test.skip -Dassembly.skipAssembly -pl cli -am package

# Steps run in this image, so build on it to add the software that they need.
FROM eclipse-temurin:25-jre
RUN useradd --system --uid 7420 --create-home weir && install -d -o weir -m 700 /var/lib/weir
COPY --from=build /source/bin/weir /opt/weir/bin/weir
COPY --from=build /source/cli/target/weir.jar /opt/weir/lib/weir.jar
ENV PATH=/opt/weir/bin:$PATH
USER weir
VOLUME /var/lib/weir
EXPOSE 7420 7421
ENTRYPOINT ["weir"]
CMD ["serve", "/var/lib/weir", "--listen", "0.0.0.0:7420", "--tls-cert", "/etc/weir/tls/cert.pem", "--tls-key", "/etc/weir/tls/key.pem"]
