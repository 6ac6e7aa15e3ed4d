package dev.memtally.ui.chart.tree;

/** A rectangle in pixels. Its left and top edges belong to it, its right and bottom edges to its neighbours. */
record Box(double x, double y, double width, double height) {
    double right() {
        return x + width;
    }

    double bottom() {
        return y + height;
    }

    double area() {
        return width * height;
    }

    boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }
}
