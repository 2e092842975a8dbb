package dev.weir.server.projects;

import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.client.wire.Delivery;
import dev.weir.client.wire.Ledger;
import dev.weir.content.Location;
import dev.weir.node.Order;
import dev.weir.node.Store;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.osd.Upload;
import dev.weir.server.access.Principal;
import dev.weir.server.access.Visit;
import dev.weir.server.storage.Loading;
import dev.weir.versioning.Moment;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;

/** Answers one visit's calls about commits and content. */
public record LedgerDesk(Projects projects, Visit visit) implements Ledger {
    private Store store() {
        return projects.get(visit.project()).store();
    }

    @Override
    public void create() {
        projects.create(visit.project(), visit.caller());
    }

    @Override
    public long latest() {
        return store().server().latest().position();
    }

    @Override
    public long position(String moment, ZoneId zone) {
        latest();
        return store().server().commits().resolve(Moment.parse(moment, zone));
    }

    @Override
    public List<String> targets() {
        projects.get(visit.project());
        return projects.shelf().targets();
    }

    @Override
    public List<Location> locate(List<Digest> digests) {
        if (visit.principal() instanceof Principal.Job job) {
            return projects.get(visit.project()).board().find(job.task()).locate(digests);
        }
        latest();
        return List.copyOf(store().server().targets().locate(digests).values());
    }

    @Override
    public Receipt submit(UUID request, List<Edit> edits, String message, Delivery content, boolean awaited) {
        return store().commit(visit.caller(), unpack(content), new Order(edits, message, request, awaited));
    }

    @Override
    public void replay(List<Commit> commits, Delivery content) {
        store().server().replay(commits, unpack(content));
    }

    @Override
    public String whyErased(Digest content) {
        return store().server().whyErased(content);
    }

    @Override
    public void restore(List<Content> contents, Delivery content) {
        store().restore(visit.caller(), unpack(content), contents);
    }

    private Upload unpack(Delivery content) {
        return Loading.unpack(content, store().server().targets().upload());
    }
}
