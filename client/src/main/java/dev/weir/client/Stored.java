package dev.weir.client;

import dev.weir.objects.propagation.Report;

/** What a put stored, and what was rerun because of it. */
public record Stored(Receipt receipt, Report report) {}
