# EnumSet, EnumMap and Enum.valueOf find an enum's members by reflection.
-keepclassmembers enum io.blackjack.** {
    public static **[] values();
}

# Java's serialization finds these by their names.
-keepclassmembers class io.blackjack.** implements java.io.Serializable {
    java.lang.Object writeReplace();
}
-keep class io.blackjack.**$Text {
    <init>(...);
    <fields>;
    java.lang.Object readResolve();
}

# Those classes stay with their neighbours, whose package-private members they use.
-keeppackagenames io.blackjack.**
