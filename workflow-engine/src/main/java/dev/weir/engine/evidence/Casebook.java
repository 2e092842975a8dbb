package dev.weir.engine.evidence;

import static java.util.Objects.requireNonNull;

import dev.weir.decider.deferral.Decider;
import dev.weir.decider.deferral.Observation;
import dev.weir.engine.definition.Block;
import dev.weir.metadata.RulingIndex;
import dev.weir.objects.Anchor;
import dev.weir.objects.Digest;
import dev.weir.objects.EvidenceCodec;
import dev.weir.objects.Ruling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the store knows of one block as of a commit, as far as that was learnt with the block's present code. */
public final class Casebook {
    private final RulingIndex rulings;
    private final Contents contents;
    private final Block block;
    private final Digest basis;
    private final long position;

    public Casebook(RulingIndex rulings, Contents contents, Block block, Digest basis, long position) {
        this.rulings = rulings;
        this.contents = contents;
        this.block = block;
        this.basis = basis;
        this.position = position;
    }

    public Digest basis() {
        return basis;
    }

    /** The last ruling on the block's real inputs, whatever its basis. */
    public Optional<Ruling> last() {
        return rulings.last(block.name(), position);
    }

    /** The ruling that set the present anchor. */
    public Optional<Ruling> anchoring() {
        return rulings.anchor(block.name(), position)
                .filter(ruling -> ruling.basis().equals(basis));
    }

    public Anchor anchor(Ruling anchoring) {
        return EvidenceCodec.anchor(
                contents.record(requireNonNull(contents.grounds(anchoring).anchor())));
    }

    public int deferralsSince(Ruling anchoring) {
        return rulings.deferralsSince(anchoring, position);
    }

    /** Oldest first. */
    public List<Observation> observations() {
        List<Observation> observations = new ArrayList<>();
        for (Ruling ruling : rulings.lessons(block.name(), basis, position, Decider.MEMORY)) {
            observations.add(Lessons.observation(
                    requireNonNull(contents.grounds(ruling).lesson()), ruling.outcome() == Ruling.Outcome.PROBED));
        }
        return observations.reversed();
    }

    /** The newest trial or study on record for each subject. */
    public Map<Digest, Ruling> trials() {
        Map<Digest, Ruling> trials = new HashMap<>();
        rulings.trials(block.name(), basis).forEach(trial -> trials.putIfAbsent(trial.subject(), trial));
        return trials;
    }
}
