// Just enough of UnityEngine for TendrilClipPlayer to compile and run under Mono.
// Usage: CLIP.json SECONDS. It plays that long in steps of 1/20 s, and prints the markers and then every point.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Serialization.Json;
using System.Text;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public static Vector3 zero;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) =>
            new Vector3(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t);
    }

    public struct Color { }
    public struct Keyframe { public Keyframe(float time, float value) { } }
    public class AnimationCurve { public AnimationCurve(params Keyframe[] keys) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class Object { public static void Destroy(Object thing) { } }
    public class TextAsset : Object { public string text; }
    public class Shader : Object { public static Shader Find(string name) => new Shader(); }
    public class Material : Object { public Material(Shader shader) { } }
    public class Transform : Object { public void SetParent(Transform parent, bool worldPositionStays) { } }
    public class Component : Object { public Transform transform = new Transform(); public GameObject gameObject; }
    public class MonoBehaviour : Component { }
    public static class Time { public static float deltaTime = 0.05f; }

    public class GameObject : Object
    {
        public GameObject(string name) { }
        public T AddComponent<T>() where T : Component, new() => new T { gameObject = this };
    }

    public class LineRenderer : Component
    {
        public static readonly List<LineRenderer> all = new List<LineRenderer>();
        public readonly SortedDictionary<int, Vector3> points = new SortedDictionary<int, Vector3>();
        public bool useWorldSpace;
        public int positionCount, numCapVertices, sortingOrder;
        public Material sharedMaterial;
        public Color startColor, endColor;
        public AnimationCurve widthCurve;
        public LineRenderer() { all.Add(this); }
        public void SetPosition(int index, Vector3 position) { points[index] = position; }
    }

    public static class Mathf
    {
        public static float Min(float a, float b) => Math.Min(a, b);
        public static int Min(int a, int b) => Math.Min(a, b);
    }

    public static class ColorUtility
    {
        public static bool TryParseHtmlString(string text, out Color color)
        {
            Convert.ToUInt32(text.Substring(1), 16);
            color = new Color();
            return true;
        }
    }

    public static class JsonUtility
    {
        public static T FromJson<T>(string text) =>
            (T)new DataContractJsonSerializer(typeof(T)).ReadObject(new MemoryStream(Encoding.UTF8.GetBytes(text)));
    }

    namespace Events
    {
        public class UnityEvent<T> { public void Invoke(T value) { Console.WriteLine("marker " + value); } }
    }

    static class Program
    {
        static void Main(string[] arguments)
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            Console.OutputEncoding = new UTF8Encoding();
            Type type = Assembly.GetExecutingAssembly().GetTypes().Single(each => each.Name == "TendrilClipPlayer");
            object player = Activator.CreateInstance(type);
            type.GetField("json").SetValue(player, new TextAsset { text = File.ReadAllText(arguments[0]) });
            Action<string> call = name =>
                type.GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(player, null);
            call("Start");
            for (int step = 0; step < Math.Round(double.Parse(arguments[1]) * 20); step++) call("Update");
            foreach (Vector3 point in LineRenderer.all.SelectMany(line => line.points.Values))
                Console.WriteLine(point.x + " " + point.y);
        }
    }
}
