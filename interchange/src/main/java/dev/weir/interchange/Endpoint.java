package dev.weir.interchange;

import dev.weir.objects.WeirException;
import dev.weir.reports.Json;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** An HTTP receiver of OpenLineage events. Redirects are not followed, so events and key go only where they were sent. */
public final class Endpoint {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final URI uri;
    private final String apiKey;

    /** A URL with no path gets OpenLineage's usual one. An empty key sends none. */
    public Endpoint(String url, String apiKey) {
        // Neither is quoted in a message: both may be secret.
        if (!apiKey.matches("\\p{Graph}*")) {
            throw WeirException.invalid("OPENLINEAGE_API_KEY holds a space or a character that HTTP cannot send");
        }
        this.uri = parse(url);
        this.apiKey = apiKey;
    }

    private static URI parse(String url) {
        String expected = "the endpoint must be a URL such as https://HOST:PORT";
        URI given;
        try {
            given = new URI(url);
        } catch (URISyntaxException _) {
            throw WeirException.invalid(expected);
        }
        if (given.getHost() == null || given.getPort() > 0xffff || !url.matches("(?i)https?://.*")) {
            throw WeirException.invalid(expected);
        }
        if (given.getUserInfo() != null) {
            throw WeirException.invalid("the endpoint's URL cannot hold a password; set OPENLINEAGE_API_KEY instead");
        }
        String query = given.getRawQuery() == null ? "" : "?" + given.getRawQuery();
        return given.getRawPath().length() > 1 ? given : given.resolve("/api/v1/lineage" + query);
    }

    /** Posts the events in order, stops at the first that is not accepted, and says how many there were. */
    public int send(OpenLineage lineage) throws IOException {
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(PATIENCE)
                .build();
        List<Sparse> events = lineage.events();
        for (int sent = 0; sent < events.size(); sent++) {
            String progress = "; " + sent + " of " + events.size() + " events were sent";
            int status;
            try {
                status = client.send(request(events.get(sent)), HttpResponse.BodyHandlers.discarding())
                        .statusCode();
            } catch (IOException e) {
                String cause = Objects.requireNonNullElse(e.getMessage(), "no connection");
                throw new IOException("cannot reach " + this + " (" + cause + ")" + progress, e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException("interrupted" + progress, e);
            }
            if (status / 100 != 2) {
                String advice = status == 401 || status == 403 ? "OPENLINEAGE_API_KEY" : "the URL and the server's log";
                throw new IOException(this + " answered HTTP " + status + progress + ". Check " + advice);
            }
        }
        return events.size();
    }

    private HttpRequest request(Sparse event) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(uri)
                .timeout(PATIENCE)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Json.text(event)));
        return (apiKey.isEmpty() ? request : request.header("Authorization", "Bearer " + apiKey)).build();
    }

    /** Without the query, which may hold a key. */
    @Override
    public String toString() {
        return uri.getScheme() + "://" + uri.getRawAuthority() + uri.getRawPath();
    }
}
