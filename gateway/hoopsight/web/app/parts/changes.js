/** Notes what the controls hold. The function that it returns gives only the values changed since,
 * so that a colleague's change to another field of the same thing is not written over. */
export function changesOf(controls) {
  const before = Object.entries(controls).map(([name, control]) => [name, control, control.value]);
  return () => Object.fromEntries(before.filter(([, control, value]) => control.value !== value).map(([name, control]) => [name, control.value]));
}
