package dev.weir.content;

import dev.weir.objects.WeirException;

/** How a piece's stored bytes relate to the bytes that its digest names. */
public enum Encoding {
    /** They are the same. */
    PLAIN(0),
    /** They are one zstd frame. */
    ZSTD(1),
    /** They list the chunks of content that has several. */
    RECIPE(2);

    private final byte code;

    Encoding(int code) {
        this.code = (byte) code;
    }

    /** The number that stands for this encoding in packs and indexes. */
    public byte code() {
        return code;
    }

    public static Encoding of(int code) {
        return switch (code) {
            case 0 -> PLAIN;
            case 1 -> ZSTD;
            case 2 -> RECIPE;
            default -> throw WeirException.damaged("a stored piece has the unknown encoding " + code);
        };
    }
}
