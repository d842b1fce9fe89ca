// Names a sketch, as a Unity script would.
//
//   mcs Example.cs Airglyph.cs && mono Example.exe
using System;
using System.Collections.Generic;
using Airglyph;

static class Example {
    static void Main() {
        // A triangle and a line down from its top, drawn half a metre in front of the camera.
        var sketch = new Sketch();
        sketch.Add(0, 1.6, 0.5);
        sketch.Add(-0.2, 1.3, 0.5);
        sketch.Add(0.2, 1.3, 0.5);
        sketch.Add(0, 1.6, 0.5);
        sketch.BeginStroke();
        sketch.Add(0, 1.6, 0.5);
        sketch.Add(0.02, 1.3, 0.5);
        sketch.MoveToCanvas(new Pose { Y = 1.6, QW = 1 });

        using (var recognizer = new Recognizer()) {
            var guesses = new List<Guess>();
            if (!recognizer.Recognize(sketch, guesses)) Console.WriteLine("no match");
            foreach (Guess guess in guesses) {
                Console.WriteLine(FormattableString.Invariant($"{guess.Label} {guess.Score:F4}"));
            }
        }
    }
}
