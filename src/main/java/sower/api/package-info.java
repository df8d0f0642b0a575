/**
 * Sower as a library. Begin with {@link sower.api.Sower}. This is the only package whose names are
 * kept from one release to the next; all others are internal.
 */
@NullMarked
package sower.api;

import org.jspecify.annotations.NullMarked;
