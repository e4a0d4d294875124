/** Four short programs written against the published artifact alone. */
package examples;
