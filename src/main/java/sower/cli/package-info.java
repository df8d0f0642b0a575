/** The command line. Printing and exit statuses belong here alone. */
@NullMarked
package sower.cli;

import org.jspecify.annotations.NullMarked;
