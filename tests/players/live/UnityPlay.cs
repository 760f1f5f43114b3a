// Usage: KRAKEN.rig.bytes. It runs the component and the manual's script as Unity would, and prints what it saw.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using Tendril;
using UnityEngine;

static class Program
{
    static Action MessageOf(object script, string name) => (Action)Delegate.CreateDelegate(
        typeof(Action), script, script.GetType().GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic));

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        Physics2D.ground = new Collider2D { corners = new[] { new Vector2(-20, -1), new Vector2(20, -1), new Vector2(0, -9) } };
        Input.mousePosition = new Vector3(400, 0, 0);
        var creature = new TendrilCreature { rig = new TextAsset { bytes = File.ReadAllBytes(arguments[0]) } };
        Transform tip = creature.transform.children["Long arm"] = new Transform();
        creature.transform.localScale.x = -1;
        var boss = new Boss { kraken = creature };
        MessageOf(creature, "OnEnable")();
        MessageOf(boss, "Start")();
        Action frame = MessageOf(creature, "FixedUpdate") + MessageOf(creature, "LateUpdate");
        string markers = "";
        creature.onMarker.AddListener(name => markers += name);
        boss.Attack();
        for (int count = 0; count < 400; count++) frame();

        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int count = 0; count < 100; count++) frame();
        Console.WriteLine("allocated " + (GC.GetAllocatedBytesForCurrentThread() - before));

        Mesh mesh = creature.GetComponent<MeshFilter>().sharedMesh;
        Vector3[] corners = mesh.triangles.Take(mesh.indexCount)
            .Select(index => creature.transform.localToWorldMatrix.MultiplyPoint3x4(mesh.vertices[index])).ToArray();
        Console.WriteLine("markers " + markers);
        Console.WriteLine("contacts " + creature.onContact.count);
        Console.WriteLine("x " + creature.transform.position.x);
        Console.WriteLine("tipFromMesh " + corners.Min(corner => ((Vector2)(corner + tip.position * -1)).magnitude));
        creature.Play("no such take");
        MessageOf(creature, "OnDisable")();
    }
}
