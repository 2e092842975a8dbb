package dev.weir.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactionTest {
    private final Redaction redaction = new Redaction(Set.of("open-sesame"), Set.of("/root", "/data/Ann Lee/trial"));

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            login open-sesame => login REDACTED
            /home/ann/bin/fit in.csv => REDACTED/fit in.csv
            cd /home/ann; ls /root => cd REDACTED; ls REDACTED
            cat '/data/Ann Lee/trial/a.csv' => cat 'REDACTED/a.csv'
            cat "/Volumes/Ann Lee/x/a.csv" b => cat "REDACTED/a.csv" b
            cat /Users/Ann\\ Lee/a.csv b => cat REDACTED/a.csv b
            cc -I/home/ann/include => cc -IREDACTED/include
            PATH=/opt/ann/bin:/usr/bin => PATH=REDACTED/bin:/usr/bin
            ls ${REF:-/mnt/lab/ref} file:///mnt/lab/x => ls ${REF:-REDACTED/ref} file://REDACTED/x
            open sqlite:////home/ann/x.db => open sqlite:///REDACTED/x.db
            psql postgres://ann:pw@db/x => psql postgres://REDACTED@db/x
            curl -u ann:pw 'https://h/a/b?token=abc&n=1' => curl -u ann:REDACTED 'https://h/a/b?token=REDACTED&n=1'
            curl -H 'Authorization: Bearer abc.def' => curl -H 'Authorization: Bearer REDACTED'
            DB_PASSWORD="a b" fit --api-key abc => DB_PASSWORD=REDACTED fit --api-key REDACTED
            """)
    void takesOutWhatIsPrivate(String text, String expected) {
        assertThat(redaction.text(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/usr/bin/env python3 src/a/b.py ./c/d ../e/f ~/g/h > /dev/null",
                "sed 's/a/b/g; /x/d' | awk '/^#/ { print $1/$2/3 }'",
                "cat \"$dir\"/a/b $HOME/a/b ${x}/a/b in/{s}/a/b */a/b",
                "curl -H \"Authorization: Bearer $TOKEN\" --token \"$TOKEN\" https://example.org/home/ann",
                "fit --max-tokens 100 --key Year",
                "secrets: [API_TOKEN]"
            })
    void leavesOrdinaryCommandsAlone(String text) {
        assertThat(redaction.text(text)).isEqualTo(text);
    }

    @Test
    void aWorkflowKeepsItsJsonPointers() {
        String decide = "decide:\n  - metrics: {y: {path: /fit/slope}}\n";
        assertThat(redaction.workflow(decide + "steps:\n  a: {run: /home/ann/fit}\n"))
                .isEqualTo(decide + "steps:\n  a: {run: REDACTED/fit}\n");
    }
}
