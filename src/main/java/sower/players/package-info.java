/** Players that need no tuning for a new game, and matches between them. */
@NullMarked
package sower.players;

import org.jspecify.annotations.NullMarked;
