package dev.weir.server.access;

import dev.weir.client.Role;
import dev.weir.client.Tokens;
import dev.weir.client.remote.Address;
import dev.weir.objects.WeirException;
import dev.weir.protocol.StoreProto;
import java.util.Optional;

/**
 * Lets a call in, or says why not. A refusal is the same whether or not the project exists.
 *
 * @param ownersToken stands for the account that runs the server; empty for none
 * @param trustsSteps whether someone with only one project may define steps, which then cannot reach the others
 */
public record Door(ServerKey key, String ownersToken, TokenBook book, boolean trustsSteps) {
    /** Nothing, for a token that is wrong or has been revoked. */
    public Optional<Principal> identify(String token) {
        if (!ownersToken.isEmpty() && ServerKey.same(token, ownersToken)) {
            return Optional.of(
                    new Principal.User(System.getProperty("user.name"), Tokens.ALL_PROJECTS, Role.ADMIN, false));
        }
        return book.find(token).map(this::holderOf).or(() -> key.holderOf(token));
    }

    private Principal holderOf(Tokens.Token token) {
        boolean capped = !trustsSteps
                && !token.project().equals(Tokens.ALL_PROJECTS)
                && token.role().includes(Role.STEPS);
        return new Principal.User(token.author(), token.project(), capped ? Role.WRITE : token.role(), false);
    }

    /** {@code deed} names the call, for a refusal. */
    public Visit admit(Principal principal, String project, StoreProto.Access access, String deed) {
        if (principal instanceof Principal.Job job) {
            require(access.getJobs() && job.project().equals(project), "a job's ticket is not good for " + deed);
            return new Visit(job, project);
        }
        Principal.User user = (Principal.User) principal;
        if (!(access.getServers() && user.hasKey())) {
            require(access.hasRole(), "only Weir's own servers and jobs may " + deed);

            require(
                    user.coversAll() || user.project().equals(project),
                    "this token is for the project " + user.project() + ", and no other");
            user.role().require(Role.valueOf(access.getRole().name()), deed);
        }
        return new Visit(user, Address.requireProject(project));
    }

    public void requireAllProjects(String token, String deed) {
        require(
                identify(token).orElse(null) instanceof Principal.User user && user.coversAll(),
                "only a token for all projects may " + deed);
    }

    private static void require(boolean allowed, String refusal) {
        if (!allowed) {
            throw WeirException.denied(refusal);
        }
    }

    @Override
    public String toString() {
        return "Door";
    }
}
