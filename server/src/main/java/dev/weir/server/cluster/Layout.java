package dev.weir.server.cluster;

import dev.weir.client.remote.Address;
import dev.weir.node.Identity;
import dev.weir.osd.BlobStore;
import dev.weir.osd.Packs;
import java.util.List;
import java.util.Optional;

/** Where a cluster's projects lie on its blob store. */
public record Layout(BlobStore root) {
    /** Divides evenly among 1, 2, 3, 4, 6 or 12 targets. */
    private static final int SHARDS = 12;

    public List<String> projects() {
        return root.list("projects", "").stream()
                .map(folder -> folder.name().replace("/", ""))
                .filter(Address::isProject)
                .toList();
    }

    public BlobStore of(String project) {
        return root.under("projects/" + project);
    }

    public Optional<Identity> identity(String project) {
        return Identity.read(of(project));
    }

    public void create(String project) {
        Identity.fresh(SHARDS, "").write(of(project));
    }

    public Packs packs(String project) {
        return new Packs(of(project).under("packs"));
    }

    public BlobStore journal(String project) {
        return of(project).under("journal");
    }
}
