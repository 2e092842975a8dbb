package dev.weir.node;

import dev.weir.client.Edit;
import dev.weir.content.ContentReader;
import dev.weir.content.ContentWriter;
import dev.weir.engine.Plans;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.evidence.Contents;
import dev.weir.engine.evidence.Screen;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Kind;
import dev.weir.objects.Limit;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Proposal;
import dev.weir.osd.Upload;
import dev.weir.versioning.Draft;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Screens one commit's updates against the workflows as that commit leaves them. A draft may be made several times, and
 * each update is still read only once.
 */
final class Gatekeeper {
    private final MetadataServer server;
    private final Plans plans;
    private final Upload upload;
    private final List<Edit> edits;
    private final Map<List<Object>, Optional<String>> objections = new HashMap<>();
    private final List<String> notices = new ArrayList<>();
    private @Nullable Screen screen;

    Gatekeeper(MetadataServer server, Plans plans, Upload upload, List<Edit> edits) {
        this.server = server;
        this.plans = plans;
        this.upload = upload;
        this.edits = edits;
    }

    /** Holds an update in the draft, if it looks wrong or is the one that is held already. */
    Optional<Hold> hold(Draft draft, Name name, Content update) {
        Entry accepted = draft.find(name).orElse(null);
        if (accepted == null || !Screen.applies(name, accepted.content(), update)) {
            return Optional.empty();
        }
        return draft.openHold(name)
                .filter(hold -> hold.entry().content().equals(update))
                .or(() -> objections
                        .computeIfAbsent(
                                List.of(accepted.id(), update),
                                _ -> screen(draft.number() - 1)
                                        .objection(name, accepted.content(), update, Kind.SOURCE))
                        .map(reason ->
                                draft.hold(name, update, null, reason, ContentWriter.storeText(upload, reason))));
    }

    List<String> notices() {
        return notices;
    }

    private Screen screen(long position) {
        if (screen == null || screen.position() != position) {
            Map<Name, String> workflows = new HashMap<>();
            Set<Name> removed = new HashSet<>();
            for (Edit edit : edits) {
                if (edit instanceof Edit.Put put && put.name().isWorkflowFile()) {
                    Limit.WORKFLOW_BYTES.require(put.content().size(), put.name()::toString);
                    workflows.put(
                            put.name(),
                            ContentReader.text(upload, put.content(), put.name().toString()));
                } else if (edit instanceof Edit.Remove remove) {
                    removed.add(remove.name());
                }
            }
            Plan plan = plans.of(server.at(position), Proposal.ofWorkflows(workflows, removed));
            screen = new Screen(plan, new Contents(upload, Proposal.NONE), server.rulings(), position, notices::add);
        }
        return screen;
    }
}
