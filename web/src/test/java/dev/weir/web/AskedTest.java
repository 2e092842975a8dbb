package dev.weir.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.http.Context;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AskedTest {
    @Test
    void theNextPageOfADiffKeepsEveryColumnOfItsKey() {
        Map<String, List<String>> query = Map.of("key", List.of("site", "year"), "skip", List.of("100"));
        Context request = (Context) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Context.class},
                (_, method, arguments) -> switch (method.getName()) {
                    case "path" -> "/compare";
                    case "queryParamMap" -> query;
                    case "queryParam" ->
                        query.getOrDefault((String) arguments[0], List.of("")).getFirst();
                    default -> throw new UnsupportedOperationException(method.getName());
                });

        assertThat(new Asked(request).paged(List.of(), 1000, "skip").next())
                .isEqualTo("./compare?key=site&key=year&skip=200");
    }
}
