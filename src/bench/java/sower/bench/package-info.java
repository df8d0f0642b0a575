/** Benchmarks of random play. They are built and run only by the {@code benchmarks} profile. */
package sower.bench;
