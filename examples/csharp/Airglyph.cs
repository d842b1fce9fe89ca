// Put this in a Unity project, with the library in its Plugins folder. It needs no unsafe code,
// and once a Sketch has grown, recognising makes no garbage.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Airglyph {
    public struct Point { public double X, Y, Z, T; }
    public struct Pose { public double X, Y, Z, QX, QY, QZ, QW; }
    public struct Guess { public string Label; public double Distance, Score; }

    /// Points as they come, in Unity's world coordinates or already on a canvas.
    public sealed class Sketch {
        internal Point[] Points = new Point[1024];
        internal UIntPtr[] Sizes = new UIntPtr[16];
        internal int PointCount, StrokeCount;

        public void Clear() { PointCount = StrokeCount = 0; }

        public void BeginStroke() {
            if (StrokeCount == Sizes.Length) Array.Resize(ref Sizes, 2 * StrokeCount);
            Sizes[StrokeCount++] = UIntPtr.Zero;
        }

        public void Add(double x, double y, double z, double seconds = 0) {
            if (StrokeCount == 0) BeginStroke();
            if (PointCount == Points.Length) Array.Resize(ref Points, 2 * PointCount);
            Points[PointCount++] = new Point { X = x, Y = y, Z = z, T = seconds };
            Sizes[StrokeCount - 1] += 1;
        }

        /// Call once when the sketch is done, with the camera's position and rotation.
        public void MoveToCanvas(Pose head) {
            const int unityAxes = 1;
            using (var pinned = new Native.Pinned(this)) {
                var strokes = pinned.Sketch;
                Native.Check(Native.ag_to_canvas(ref strokes, ref head, unityAxes, strokes.Points));
            }
        }
    }

    /// For one thread at a time.
    public sealed class Recognizer : IDisposable {
        IntPtr handle;
        Native.Guess[] found = new Native.Guess[3];
        readonly Dictionary<IntPtr, string> labels = new Dictionary<IntPtr, string>();

        /// Takes a sketch file's bytes, such as a TextAsset's, or null for the built-in ten.
        public Recognizer(byte[] templates = null) {
            Native.Check(templates == null
                ? Native.ag_create_built_in(IntPtr.Zero, out handle)
                : Native.ag_create_from_memory(templates, (UIntPtr)templates.Length, IntPtr.Zero, out handle));
        }

        public void Add(string label, Sketch sketch) {
            using (var pinned = new Native.Pinned(sketch)) {
                var strokes = pinned.Sketch;
                Native.Check(Native.ag_add_template(handle, Native.Utf8(label), ref strokes));
            }
        }

        public void Remove(int index) { Native.Check(Native.ag_remove_template(handle, (UIntPtr)index)); }
        public void Save(string path) { Native.Check(Native.ag_save(handle, Native.Utf8(path))); }

        /// Fills `guesses` with the nearest classes, and says whether the first is near enough.
        public bool Recognize(Sketch sketch, List<Guess> guesses, int best = 3) {
            if (found.Length < best) found = new Native.Guess[best];
            Native.Answer answer;
            using (var pinned = new Native.Pinned(sketch)) {
                var strokes = pinned.Sketch;
                Native.Check(Native.ag_recognize(handle, ref strokes, found, (UIntPtr)best, out answer));
            }
            guesses.Clear();
            for (int i = 0; i < (int)answer.Count; i++) {
                if (!labels.ContainsKey(found[i].Label)) labels[found[i].Label] = Native.Text(found[i].Label);
                guesses.Add(new Guess { Label = labels[found[i].Label], Distance = found[i].Distance, Score = found[i].Score });
            }
            return answer.Accepted != 0;
        }

        public void Dispose() {
            Native.ag_destroy(handle);
            handle = IntPtr.Zero;
        }
    }

    #pragma warning disable 649  // The library fills these fields.
    static class Native {
        const string Library = "airglyph";

        public struct Strokes { public IntPtr Points, Sizes; public UIntPtr Count; }
        public struct Guess { public IntPtr Label; public UIntPtr Template; public double Distance, Score; }
        public struct Answer { public UIntPtr Count; public IntPtr Reason; public int Accepted, Approximate; }

        public struct Pinned : IDisposable {
            GCHandle points, sizes;
            public readonly Strokes Sketch;

            public Pinned(Sketch sketch) {
                points = GCHandle.Alloc(sketch.Points, GCHandleType.Pinned);
                sizes = GCHandle.Alloc(sketch.Sizes, GCHandleType.Pinned);
                Sketch = new Strokes {
                    Points = points.AddrOfPinnedObject(), Sizes = sizes.AddrOfPinnedObject(), Count = (UIntPtr)sketch.StrokeCount
                };
            }

            public void Dispose() { points.Free(); sizes.Free(); }
        }

        public static byte[] Utf8(string text) { return Encoding.UTF8.GetBytes(text + "\0"); }
        public static string Text(IntPtr text) { return Marshal.PtrToStringUTF8(text); }

        public static void Check(int status) {
            if (status != 0) throw new InvalidOperationException(Text(ag_last_error()));
        }

        [DllImport(Library)] static extern IntPtr ag_last_error();
        [DllImport(Library)] public static extern int ag_create_built_in(IntPtr options, out IntPtr made);
        [DllImport(Library)] public static extern int ag_create_from_memory(byte[] bytes, UIntPtr size, IntPtr options, out IntPtr made);
        [DllImport(Library)] public static extern void ag_destroy(IntPtr recognizer);
        [DllImport(Library)] public static extern int ag_add_template(IntPtr recognizer, byte[] label, ref Strokes sketch);
        [DllImport(Library)] public static extern int ag_remove_template(IntPtr recognizer, UIntPtr index);
        [DllImport(Library)] public static extern int ag_save(IntPtr recognizer, byte[] path);
        [DllImport(Library)] public static extern int ag_recognize(IntPtr recognizer, ref Strokes sketch, [Out] Guess[] guesses, UIntPtr capacity, out Answer answer);
        [DllImport(Library)] public static extern int ag_to_canvas(ref Strokes world, ref Pose head, int axes, IntPtr result);
    }
}
