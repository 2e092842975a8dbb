package dev.weir.client;

import dev.weir.content.Copying;
import dev.weir.content.FileStamp;
import dev.weir.content.LocalFile;
import dev.weir.content.PieceSink;
import dev.weir.content.PieceSource;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Health;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** Gives a store intact copies of its damaged content. Only bytes with the right hash are taken. */
public final class Mender {
    private final Care care;
    private final List<Health.Damage> left;

    public Mender(Care care, Health health) {
        this.care = care;
        this.left = new ArrayList<>(health.damage());
    }

    /** Looks at each damaged version's own place in a project folder. */
    public void fromFolder(Path root, Consumer<String> notes) {
        mend("the project folder", notes, (damage, sink) -> {
            Path path =
                    damage.version() == null ? root : damage.version().name().in(root);
            FileStamp stamp = FileStamp.of(path)
                    .filter(file -> file.size() == damage.content().size() && !file.isFolder())
                    .orElse(null);
            return stamp != null
                    && LocalFile.hash(path, stamp)
                            .content()
                            .digest()
                            .equals(damage.content().digest())
                    && LocalFile.store(path, stamp, sink, _ -> {})
                            .content()
                            .digest()
                            .equals(damage.content().digest());
        });
    }

    public void from(PieceSource copies, String origin, Consumer<String> notes) {
        mend(origin, notes, (damage, sink) -> {
            try {
                Copying.copy(damage.content(), copies, sink, _ -> {});
                return true;
            } catch (WeirException e) {
                if (e.problem() != WeirException.Problem.NOT_FOUND) {
                    e.requireDamage();
                }
                return false;
            }
        });
    }

    private void mend(String origin, Consumer<String> notes, BiPredicate<Health.Damage, PieceSink> copier) {
        Care.Mending mending = care.mend();
        List<Health.Damage> mended =
                left.stream().filter(damage -> copier.test(damage, mending)).toList();
        if (!mended.isEmpty()) {
            mending.commit(mended.stream().map(Health.Damage::content).toList());
            left.removeAll(mended);
            mended.forEach(damage -> notes.accept(damage.subject() + " was restored from " + origin));
        }
    }
}
