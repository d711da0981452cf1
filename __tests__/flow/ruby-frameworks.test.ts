import { describe, expect, it } from "@jest/globals";
import { foundAndMarked } from "../support/flows.js";

const PROGRAMS = {
  "Active Record": `
class Order < ApplicationRecord
  scope :named, ->(name) { where("name = '#{name}'") } # BAD sql-injection
end
class OrdersController < ApplicationController
  def index
    Order.find_by("total > #{params[:min]}") # BAD sql-injection
    current_user.orders.where("name LIKE '%#{params[:name]}%'") # BAD sql-injection
    Order.order(Arel.sql(params[:by])) # BAD sql-injection
    Order.named(params[:name])
    Order.where(["#{params[:column]} = ?", 1]) # BAD sql-injection
    Order.joins(params[:table]) # BAD sql-injection
    ActiveRecord::Base.connection.execute(params[:query]) # BAD sql-injection
    Order.where("name LIKE ?", "%#{params[:name]}%") # GOOD
    Order.where(["name = ?", params[:name]]) # GOOD
    Order.where(name: params[:name], "orders.kind" => params[:kind]) # GOOD
    Order.where(params.permit(:name)) # GOOD
    Order.where("name = #{Order.connection.quote(params[:name])}") # GOOD
    Order.where("parent = #{Order.find(params[:id]).parent}") # GOOD
  end
end
`,
  "Action Controller and Action View": `
class PagesController < ApplicationController
  def show
    redirect_to params[:next] # DOUBT open-redirect
    redirect_to params[:next], allow_other_host: true # BAD open-redirect
    redirect_to params[:next], allow_other_host: false # GOOD
    redirect_to params[:next] if URI.parse(params[:next]).host.nil? # GOOD
    address = URI.parse(params[:back])
    address.host = nil
    redirect_to address.to_s # GOOD
    redirect_to page_path(params[:id]) # GOOD
    redirect_to action: "index", page: params[:page] # GOOD
    redirect_to Page.find(params[:id]) # GOOD
    send_file Rails.root.join("files", params[:name]) # BAD path-traversal
    send_file "files/#{File.basename(params[:name])}" # GOOD
    File.read(params[:upload].path) # GOOD
    render inline: "Hello #{params[:name]}" # BAD template-injection
    "<b>#{params[:name]}</b>".html_safe # BAD html-injection
    "<b>#{h(params[:name])}</b>".html_safe # GOOD
    raw params[:action] # GOOD
    File.read(params[:upload][:tempfile]) # GOOD
    raw cookies[:name] # BAD html-injection
  end
end
`,
  "Sinatra and database drivers": `
require "sinatra"
DB = PG.connect(dbname: "shop")
get "/hello" do
  "<h1>#{params["name"]}</h1>" # BAD html-injection
end
get "/files/:name" do |name|
  system("ls #{name}") # BAD command-injection
end
post "/people" do
  name = JSON.parse(request.body.read)["name"]
  DB.exec("SELECT id FROM people WHERE name = '#{name}'") # BAD sql-injection
  DB.exec_params("SELECT id FROM people WHERE name = $1", [name]) # GOOD
  Sequel.lit("name = '#{name}'") # BAD sql-injection
  halt 400 unless %w[a b].include?(name)
  system("ls #{name}") # GOOD
  erb :people # GOOD
end
`,
  "clients and parsers": `
class ImportsController < ApplicationController
  def create
    Net::HTTP.get(URI(params[:url])) # BAD request-forgery
    reply = Faraday.get(params[:url]) # BAD request-forgery
    Net::HTTP.new("example.com").get(params[:path]) # GOOD
    HTTParty.get(reply.body) # GOOD
    HTTParty.get("https://example.com/", query: { q: params[:q] }) # GOOD
    Marshal.load(Base64.decode64(params[:state])) # BAD unsafe-deserialization
    YAML.safe_load(params[:state]) # GOOD
    eval params[:formula] # BAD eval
    ERB.new(params[:page]).result # BAD template-injection
    Nokogiri::XML(params[:xml]) { |config| config.noent } # WHOLE xxe
    Nokogiri::XML(params[:xml]) { |config| config.nonet } # GOOD
    Nokogiri::XML(PEOPLE).xpath("//a[@id='#{params[:id]}']") # BAD xpath-injection
    JWT.decode(params[:token], nil, false) # DOUBT unverified-jwt
    JWT.decode(params[:token], KEY, true, algorithm: "HS256") # GOOD
  end
end
`,
  archives: `
Zip::File.open("a.zip") do |archive|
  archive.each do |entry|
    entry.extract(File.join("/srv", entry.name)) # WHOLE archive-extraction
    entry.extract(File.join("/srv", File.basename(entry.name))) # GOOD
  end
end
`,
};

describe("Ruby's libraries", () => {
  it.each(Object.entries(PROGRAMS))("%s", async (_, program) => {
    const { found, marked } = await foundAndMarked({ "app.rb": program });
    expect(found).toEqual(marked);
  });
});
