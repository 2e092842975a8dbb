package dev.weir.decider.sensitivity;

/**
 * The correlation of two inputs. Sampling applies it to their normal scores (a Gaussian copula), so it is met exactly
 * by normal inputs, and within 0.02 by uniform ones.
 */
public record Correlation(String first, String second, double coefficient) {
    public Correlation {
        if (first.equals(second)) {
            throw new IllegalArgumentException("a correlation needs two inputs, but names " + first + " twice");
        }
        if (Double.isNaN(coefficient) || Math.abs(coefficient) > 1) {
            throw new IllegalArgumentException("the correlation of %s and %s is %s, but must lie between -1 and 1"
                    .formatted(first, second, coefficient));
        }
    }

    String inWords() {
        return "r(" + first + ", " + second + ") = " + coefficient;
    }
}
