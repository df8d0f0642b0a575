/** Charts and board diagrams as plain shapes, which need no fonts and no display. */
@NullMarked
package sower.plot;

import org.jspecify.annotations.NullMarked;
