# C finds this class, and calls its `fail`, by name.
-keep class pioche.Native { *; }
