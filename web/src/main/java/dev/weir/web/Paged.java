package dev.weir.web;

import java.util.List;

/** One page of a list, with the links to its neighbours; a link is empty where there is none. */
public record Paged<T>(List<T> items, String previous, String next) {}
