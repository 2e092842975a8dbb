package dev.weir.engine.evidence;

import static java.util.Objects.requireNonNull;

import dev.weir.content.ContentReader;
import dev.weir.content.PieceSource;
import dev.weir.decider.factors.Input;
import dev.weir.decider.factors.Inputs;
import dev.weir.decider.factors.StatedFactors;
import dev.weir.engine.definition.Block;
import dev.weir.objects.Anchor;
import dev.weir.objects.Content;
import dev.weir.objects.EvidenceCodec;
import dev.weir.objects.Grounds;
import dev.weir.objects.Name;
import dev.weir.objects.Ruling;
import dev.weir.objects.propagation.Proposal;
import dev.weir.tables.Comparison;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Files' bytes as the decider reads them: from the store or, for a forecast, from a proposal's folder. */
public record Contents(PieceSource store, Proposal proposal) {
    public boolean canRead(Name name, Content content) {
        return proposal.folder() != null || proposal.copies().containsKey(name) || !isProposed(name, content);
    }

    private boolean isProposed(Name name, Content content) {
        return content.equals(proposal.changed().get(name));
    }

    public Source source(Name name, Content content) {
        ByteBuffer copy = proposal.copies().get(name);
        if (copy != null && isProposed(name, content)) {
            return new Source(
                    name.toString(),
                    () -> new ByteArrayInputStream(
                            copy.array(), copy.arrayOffset() + copy.position(), copy.remaining()));
        }
        return isProposed(name, content)
                ? new Source(name.toString(), () -> Files.newInputStream(name.in(requireNonNull(proposal.folder()))))
                : new Source(name.toString(), () -> new ContentReader(store, content, name.toString()));
    }

    public Inputs inputs(Anchor anchor) {
        List<Input> files = new ArrayList<>();
        anchor.files().forEach((name, content) -> files.add(new Input(source(name, content), idOf(content))));
        return Inputs.of(files, anchor.parameters());
    }

    /**
     * What a block states, checked against some inputs.
     *
     * @throws IllegalArgumentException naming a factor or a key that does not fit them
     */
    public StatedFactors statedFactors(Block block, Anchor anchor) {
        block.factors().keys().forEach((file, key) -> {
            Content content = anchor.files().get(Name.of(file));
            if (content != null && !key.isEmpty()) {
                try {
                    Table table = Table.of(source(Name.of(file), content));
                    Comparison.of(table, table, key);
                } catch (UnreadableException e) {
                    throw new IllegalArgumentException("The key " + key + " does not fit " + e.getMessage(), e);
                }
            }
        });
        return StatedFactors.of(inputs(anchor), block.factors().statements());
    }

    public static String idOf(Content content) {
        return content.digest() + " " + content.mode();
    }

    byte[] record(Content content) {
        return ContentReader.bytes(store, content, "the decider's evidence");
    }

    public Grounds grounds(Ruling ruling) {
        return EvidenceCodec.grounds(record(ruling.grounds()));
    }
}
