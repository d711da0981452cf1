export const SCRIPT_SAMPLES = {
  "cart.ts": `
"use server"; «pragma Pragma»
import { db } from "./db"; «imports Imports»

export { tax } from "./tax"; «imports Imports»

export const LIMIT = 10; «constants Constant LIMIT»

/** A basket. */ «interface Class Cart»
@Injectable() «interface Class Cart»
export class Cart {
  items: Item[] = []; «properties Cart > Property items»

  constructor() {} «initializer Cart > Initializer constructor()»

  /** Takes money off. */ «method Cart > Method applyCoupon()»
  @Logged() «method Cart > Method applyCoupon()»
  applyCoupon(code: string) {
    const lower = code.toLowerCase(); «method Cart > Method applyCoupon()»
    // Only live ones. «method Cart > applyCoupon > Method isLive()»
    const isLive = (coupon) => {
      return coupon.live; «method Cart > applyCoupon > Method isLive()»
    };
    return coupons.filter((coupon) => {
      return isLive(coupon); «method Cart > Method applyCoupon()»
    });
  }

  onClick = () => {}; «method Cart > Method onClick()»
} «interface Class Cart»

interface Store { «interface Interface Store»
  save(cart: Cart): void; «method Store > Method save()»
}
type Id = string; «interface Type Id»
enum Size { Small } «interface Enum Size»
export const total = async () => 1; «method Method total()»
export const guard = createMiddleware(async () => {}); «method Method guard()»
export const save = client.schema(form).action(async () => {}); «method Method save()»
export const ids = items.map((item) => { return item.id; }); «constants Constant ids»
export default function () {} «method Method default()»
`,
  "button.tsx": `
export const Button = memo(forwardRef((props) => {
  const press = useCallback(() => {
    track(); «method Button > Method press()»
  }, []);
  return <button onClick={press} />; «method Method Button()»
}));
`,
  "server.js": `
const express = require("express"); «imports Imports»
app.use(cors()); «other Top-level code»
app.get("/users/:id", auth, async (request, response) => {
  response.send(cache.get("user", () => {
    return 1; «method Route GET /users/:id»
  }));
});
router
  .get("/a", () => {
    first(); «method Route GET /a»
  })
  .post("/a", () => {
    second(); «method Route POST /a»
  });
Cart.prototype.clear = function () {}; «method Method clear()»
module.exports = function createApp() {}; «method Method createApp()»
const actions = { «constants Constant actions»
  reset: () => {}, «method actions > Method reset()»
};
`,
  "cart.test.js": `
describe("Cart", () => { «test Suite "Cart"»
  beforeEach(() => {}); «test Cart > Hook beforeEach»
  it("adds tax", () => {
    expect(total()).toBe(1); «test Cart > Test "adds tax"»
  });
  test.each([1, 2])("holds %d", () => {}); «test Cart > Test "holds %d"»
  it.skip("rounds", async () => {}); «test Cart > Test "rounds"»
});
`,
  "Cart.vue": `
<template>
  <!-- <script>function hidden() {}</script> -->
  <p>function total() {}</p> «other Lines 1-5»
</template>
<script setup lang="ts" generic="T extends Map<string, number>">
function total(): number {
  return 1; «method Method total()»
}
</script>
`,
  "Cart.svelte": `
<script module>
  export const LIMIT = 1; «constants Constant LIMIT»
</script>
<script>
  function add() {} «method Method add()»
</script>
`,
  "cart.py": `
"""The basket.""" «other Docstring»
import os «imports Imports»
if TYPE_CHECKING:
    import db «imports Imports»

LIMIT = 10 «constants Constant LIMIT»

class Cart: «interface Class Cart»
    # Starts empty. «properties Cart > Property items»
    items = []

    def __init__(self): pass «initializer Cart > Initializer __init__()»

    def __del__(self): «deinitializer Cart > Deinitializer __del__()»
        pass

    # Takes money off. «method Cart > Method test_coupon()»
    @logged «method Cart > Method test_coupon()»
    def test_coupon(self):
        def is_live(coupon):
            return coupon.live «method Cart > test_coupon > Method is_live()»
        return 1 «method Cart > Method test_coupon()»
`,
  "tests/test_cart.py": `
def test_adds_tax(): «test Test test_adds_tax()»
    assert total() == 1
`,
  "cart.rb": `
# frozen_string_literal: true «pragma Pragma»
require "json" «imports Imports»
module Shop «interface Module Shop»
  class Cart
    # The most. «constants Shop > Cart > Constant LIMIT»
    LIMIT = 10
    attr_reader :items «properties Shop > Cart > Property items»
    def initialize «initializer Shop > Cart > Initializer initialize()»
    end
    private def self.build «method Shop > Cart > Method build()»
    end
  end
end
get "/cart" do
  cart.to_json «method Route GET /cart»
end
RSpec.describe Cart do «test Suite Cart»
  it "adds tax" do
    expect(total).to eq 1 «test Cart > Test "adds tax"»
  end
end
`,
  "Cart.php": `
<?php «pragma Pragma»
namespace Shop; «imports Imports»
use Shop\\Tax;
final class Cart «interface Class Cart»
{
    const LIMIT = 10; «constants Cart > Constant LIMIT»
    private array $items; «properties Cart > Property $items»
    public function __construct() {} «initializer Cart > Initializer __construct()»
    public function __destruct() {} «deinitializer Cart > Deinitializer __destruct()»
    /** @test */ «test Cart > Test addsTax()»
    public function addsTax() {}
}
$app->post('/cart', function ($request) {
    return 1; «method Route POST /cart»
});
`,
  "deploy.sh": `
#!/bin/bash «pragma Pragma»
source ./env.sh «imports Imports»
readonly LIMIT=10 «constants Constant LIMIT»
# Sends it. «method Method upload()»
upload() {
  local file=$1 «method Method upload()»
}
upload site.tar «other Top-level code»
`,
};
