package dev.weir.server.access;

import dev.weir.client.Role;
import dev.weir.client.Tokens;
import dev.weir.objects.WeirException;
import java.util.List;

/** The tokens, as one administrator may see and change them. */
public record TokenDesk(TokenBook book, Visit visit, Door door) implements Tokens {
    @Override
    public Issued issue(String author, Role role, boolean allProjects) {
        if (allProjects && !visit.user().coversAll()) {
            throw WeirException.denied("only an administrator of all projects can make a token for all projects");
        }
        if (role.includes(Role.STEPS) && !allProjects && !door.trustsSteps()) {
            throw WeirException.conflict(
                    "this server cannot keep its own files and keys from steps, which takes Linux user"
                            + " namespaces and unshare. Start it with --trust-steps to give the role " + role
                            + " all the same");
        }
        return book.issue(author, allProjects ? ALL_PROJECTS : visit.project(), role);
    }

    @Override
    public List<Token> list() {
        return book.all().stream()
                .filter(token -> token.project().equals(visit.project())
                        || token.project().equals(visit.user().project()))
                .toList();
    }

    @Override
    public Token revoke(String id) {
        Token token = list().stream()
                .filter(known -> known.id().equals(id))
                .findFirst()
                .orElseThrow(() -> WeirException.notFound(
                        "this project has no token with that id; `weir token list` shows the ids"));
        book.revoke(token);
        return token;
    }
}
