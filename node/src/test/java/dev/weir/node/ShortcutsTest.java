package dev.weir.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Revision;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import dev.weir.objects.Attributes;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.search.Page;
import dev.weir.objects.search.Query;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Listings and searches look a few names up where they can, and must give what a walk of all names would. */
class ShortcutsTest {
    /** The last two sort one way by their code points, and the other way as Java's strings. */
    private static final List<String> STEMS = List.of("a/", "a/b/", "a-", "z/\uff21", "z/\ud83d\ude00");

    private static final List<String> VALUES = List.of("1.5", "1.50", "15e-1", "0", "-0.0", "x", "2031-12-24");

    private Random random;
    private Weir weir;
    private int made;

    @Property(seed = "8", tries = 10)
    void everyCommitListsAndFindsWhatItHad(@ForAll long seed) throws IOException {
        random = new Random(seed);
        Path folder = Files.createTempDirectory("weir-shortcuts");
        try (Weir store = Weir.create(folder)) {
            weir = store;
            List<List<Entry>> listings = new ArrayList<>();
            for (int round = 0; round < 5; round++) {
                change(1 << (round + 1));
                listings.add(weir.latest().within(Name.ROOT));
            }
            for (int commit = 1; commit <= listings.size(); commit++) {
                check(weir.at(Integer.toString(commit)), listings.get(commit - 1));
            }
        } finally {
            FileTree.delete(folder);
        }
    }

    private void change(int newFiles) {
        Transaction change = weir.begin();
        for (Entry entry : weir.latest().within(Name.ROOT)) {
            switch (random.nextInt(6)) {
                case 0 -> change.remove(entry.name().toString());
                case 1 -> change.move(entry.name().toString(), newName());
                case 2 -> put(change, entry.name().toString());
                default -> {}
            }
        }
        IntStream.range(0, newFiles).forEach(_ -> put(change, newName()));
        change.commit("");
    }

    private String newName() {
        return STEMS.get(random.nextInt(STEMS.size())) + made++;
    }

    private void put(Transaction change, String name) {
        change.put(
                name,
                new ByteArrayInputStream(new byte[++made]),
                Attributes.parse(Map.of("k", VALUES.get(random.nextInt(VALUES.size())))));
    }

    private void check(Revision then, List<Entry> all) {
        for (Name folder : List.of(Name.ROOT, Name.of("a"), Name.of("a/b"), Name.of("z"))) {
            assertThat(then.within(folder))
                    .isEqualTo(all.stream()
                            .filter(entry -> entry.name().isWithin(folder))
                            .toList());
        }
        for (String test : List.of("k=1.5", "k=0", "k=x", "k=2031-12-24", "k>1", "k!=x")) {
            Query query = Query.parse(List.of(test), false);
            List<Entry> found = new ArrayList<>();
            String from = "";
            do {
                Page<Entry> page = then.find(query, from, 2);
                found.addAll(page.items());
                from = page.next();
            } while (!from.isEmpty());
            assertThat(found)
                    .containsExactlyInAnyOrderElementsOf(all.stream()
                            .filter(entry -> query.conditions()
                                    .getFirst()
                                    .test(weir.describe(entry)
                                            .attributes()
                                            .values()
                                            .get("k")))
                            .toList());
        }
    }
}
