package dev.weir.rows;

/** A cell of one of a step's inputs. */
public record InputCell(InputRow row, String column) {}
