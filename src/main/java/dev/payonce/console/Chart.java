package dev.payonce.console;

import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of a small SVG chart, in a box that is one unit wide for each point and 100 high.
 *
 * @param first the label of the first point
 */
record Chart(String title, int width, Scale scale, String first, String last, List<Series> series, List<Hint> hints) {

    /** The labels of the three rules. */
    record Scale(String top, String middle, String bottom) {

        /** From zero, in short numbers such as 2.5K. */
        static Scale upTo(double top) {
            NumberFormat format = NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT);
            format.setMaximumFractionDigits(1);
            return new Scale(format.format(top), format.format(top / 2), "0");
        }
    }

    /** {@code style} is its class in the style sheet. */
    record Series(String name, String style, String path) {}

    /** The tooltip of one point. */
    record Hint(int x, String text) {}

    /** Heights are fractions of the chart's. A gap in them is a gap in the line, and a point between two gaps is a dot. */
    static String line(int width, IntFunction<@Nullable Double> heights) {
        var path = new StringBuilder();
        boolean drawing = false;
        for (int x = 0; x < width; x++) {
            Double height = heights.apply(x);
            if (height != null) {
                String place = place(x, height);
                path.append(drawing ? "L" + place : "M" + place + "h0");
            }
            drawing = height != null;
        }
        return path.toString();
    }

    /** A dot at each of these points. */
    static String dots(Map<Integer, Double> heights) {
        return heights.entrySet().stream()
                .map(point -> "M" + place(point.getKey(), point.getValue()) + "h0")
                .collect(Collectors.joining());
    }

    private static String place(int x, double height) {
        return String.format(Locale.ROOT, "%d.5 %.1f", x, 100 - 100 * height);
    }

    /** A bar that stands on {@code base}. Both are fractions of the chart's height. */
    static String bar(int x, double base, double height) {
        return height == 0
                ? ""
                : String.format(Locale.ROOT, "M%d.1 %.2fv-%3$.2fh.8v%3$.2fz", x, 100 - 100 * base, 100 * height);
    }

    /** To 1, 2 or 5 times a power of ten. */
    static double roundUp(double value) {
        double unit = Math.pow(10, Math.floor(Math.log10(value)));
        double lead = value / unit;
        return unit * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
    }
}
